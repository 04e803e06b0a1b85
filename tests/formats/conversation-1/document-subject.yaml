interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://documents.invalid/subject
  response:
    body:
      string: '{"name":"report.pdf","today":"2026-12-31","documents":[{"id":"d1cdb64","name":"report.pdf","format":"pdf","role":"users_file","url":"","form":"","filed":"","period":""}],"unread":[]}'
    headers: {}
    status:
      code: 200
      message: OK
version: 1
