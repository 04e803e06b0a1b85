interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://documents.invalid/d1cdb64-passages
  response:
    body:
      string: '[{"id":"d1cdb64.1","document":"d1cdb64","page":1,"headings":["Results"],"text":"Revenue
        from flow sensors grew 14% in the year, because water utilities replaced their
        old meters sooner than Quillwhistle had expected."},{"id":"d1cdb64.2","document":"d1cdb64","page":2,"headings":["Patents"],"text":"The
        main patent on the ceramic diaphragm expires in 2034, and Quillwhistle has
        no licence from Halden Labs."},{"id":"d1cdb64.3","document":"d1cdb64","page":3,"headings":["Risks"],"text":"Quillwhistle
        depends on one supplier of ceramic diaphragms, and a fire at its plant could
        stop our production for several months."},{"id":"d1cdb64.4","document":"d1cdb64","page":3,"headings":["Strategy"],"text":"Quillwhistle
        plans to open a calibration laboratory in Troms\u00f8, which will shorten
        delivery times for customers in northern Europe."},{"id":"d1cdb64.5","document":"d1cdb64","page":4,"headings":["Consolidated
        Statements of Income"],"text":"(In millions)\t2025\t2024\nNet sales\t$\t8,400\t$\t7,000\nCost
        of sales\t5,040\t4,410\nGross profit\t3,360\t2,590\nOperating income\t1,260\t910\nIncome
        before taxes\t1,200\t860\nIncome taxes\t252\t181\nNet income\t948\t679","is_table":true},{"id":"d1cdb64.6","document":"d1cdb64","page":5,"headings":["Consolidated
        Balance Sheets"],"text":"(In millions)\t2025\t2024\nCash and cash equivalents\t$\t610\t$\t480\nAccounts
        receivable\t1,190\t1,020\nTotal current assets\t2,700\t2,300\nProperty and
        equipment\t3,100\t2,900\nTotal assets\t6,900\t6,200\nAccounts payable\t720\t640\nTotal
        current liabilities\t1,500\t1,380\nTotal equity\t3,800\t3,150","is_table":true},{"id":"d1cdb64.7","document":"d1cdb64","page":6,"headings":["Consolidated
        Statements of Cash Flows"],"text":"(In millions)\t2025\t2024\nNet income\t$\t948\t$\t679\nDepreciation\t310\t290\nInventories\t(95)\t(60)\nCash
        from operating activities\t1,163\t909\nPurchases of property and equipment\t(504)\t(385)\nCash
        used in investing activities\t(504)\t(385)\nCash used in financing activities\t(529)\t(470)","is_table":true}]'
    headers: {}
    status:
      code: 200
      message: OK
version: 1
