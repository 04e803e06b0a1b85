interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/Archives/edgar/data/9550651/000955065126000043/quill-20260227.htm
  response:
    body:
      string: <html><body><p>SCHEDULE 14A</p><p><b>Notice of the 2026 Annual Meeting
        of Shareholders</b></p><p>Shareholders of Quillwhistle Sensors will meet on
        April 22, 2026 to elect nine directors, to give their advice on executive
        compensation and to ratify the appointment of our auditor.</p><p><b>Corporate
        Governance</b></p><p><b>Director Independence</b></p><p>The Board has determined
        that seven of our nine directors are independent under the listing standards
        of the New York Stock Exchange. Our Chief Executive Officer and our founder
        are not. Only independent directors sit on the audit, compensation and nominating
        committees.</p><p><b>Board Leadership</b></p><p>The roles of Chair and Chief
        Executive Officer are separate. Our founder chairs the Board, and a Lead Independent
        Director presides when the independent directors meet alone. Every director
        stands for election each year.</p><p><b>Security Ownership</b></p><p>We have
        one class of common stock, with one vote for each share. Our founder and the
        founder's family trust beneficially own 23% of the outstanding shares and
        hold 23% of the voting power. No other shareholder owns more than 8%, and
        no shareholder controls a majority of the votes.</p><p><b>Compensation Discussion
        and Analysis</b></p><p><b>Pay of the Chief Executive Officer</b></p><p>Total
        compensation of our Chief Executive Officer for 2025 was $7.4 million, of
        which 12% was base salary, 21% an annual cash bonus and 67% stock awards.</p><p><b>Performance
        Measures</b></p><p>The annual bonus is based 60% on operating income and 40%
        on free cash flow, and paid 108% of target for 2025. Performance stock units
        vest after three years, half on return on invested capital and half on total
        shareholder return relative to other makers of instruments.</p></body></html>
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
  version: ''
version: 1
