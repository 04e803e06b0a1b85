interactions:
- request:
    body: '{"operationName": "FinanceTickerListNews", "query": "\nquery FinanceTickerListNews($listInput:
      LightyearListInput!, $clientContext: ClientContext!, $mlRecsInput: MLRecsInput!,
      $gqlContext: [GqlContext] = [], $imageResize: [ImageResizeInput!]! = [], $mlRecsFirst:
      Int, $after: String) {\n  lightyearList: financeTickerList(list_input: $listInput,
      cc: $clientContext) {\n    main: mlRecsStream(mlRecsInput: $mlRecsInput, first:
      $mlRecsFirst, after: $after) {\n      edges { node { asset(gqlContext: $gqlContext)
      {\n        __typename\n        ... on Story { id: uuid title previewUrl(cc:
      $clientContext) isPremiumNews contentAttributes { ...Attrs } finance { ...Tickers
      } }\n        ... on Video { id: uuid title previewUrl(cc: $clientContext) contentAttributes
      { ...Attrs } finance { ...Tickers } }\n        ... on Outlink { id: uuid title:
      headline description displayTime url provider { displayName url } contentAttributes
      { thumbnail { ...Image } } }\n      } } }\n      pageInfo { hasNextPage endCursor
      }\n    }\n  }\n}\nfragment Image on Image { url height width resized(resizeInput:
      $imageResize) { url height width transformLabel } }\nfragment Attrs on ContentAttributes
      {\n  description summary publishTime displayTime isHosted canonicalUrl clickthroughUrl(cc:
      $clientContext)\n  provider { displayName url } thumbnail { ...Image }\n}\nfragment
      Tickers on Finance { stockTickers { symbol } }\n", "variables": {"clientContext":
      {"device": "desktop", "lang": "en-US", "region": "US", "site": "finance"}, "gqlContext":
      [{"listAlias": "list=finance-US-en-US-ticker-news"}], "imageResize": [{"operations":
      ["resizefill_w170_h128"], "transformLabel": "170x128"}], "listInput": {"disableDedupe":
      false, "enableBlockedContent": false, "enableQueryTimeLicenseCheck": true, "filterClientContext":
      false, "getFullList": true, "queryVariables": {"tickerSymbol": ["QUILL"]}, "slug":
      "list=finance-US-en-US-ticker-news"}, "mlRecsInput": {"count": 200, "instance":
      "FINANCE", "rankInput": {"financeQuoteNewsV2": {"aboutnessWeight": 0, "boostDurationHours":
      16, "halfLifeHours": 24, "recencyWeight": 1, "tickerSymbol": ["QUILL"]}}}, "mlRecsFirst":
      20, "after": null}}'
    headers: {}
    method: POST
    uri: https://nexus-finance-prod.media.yahoo.com/
  response:
    body:
      string: '{"data":{"lightyearList":{"main":{"edges":[{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/1","title":"Quillwhistle
        wins record order from water utilities","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/1","provider":{"displayName":"Ledger
        Lantern"},"publishTime":"2026-03-13T12:00:00Z"}}}},{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/2","title":"Quillwhistle
        wins record order from water utilities","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/2","provider":{"displayName":"The
        Ticker Tattler"},"publishTime":"2026-03-12T05:00:00Z"}}}},{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/3","title":"Quillwhistle
        Sensors beats estimates and raises its dividend","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/3","provider":{"displayName":"Marketmoth
        Wire"},"publishTime":"2026-03-10T22:00:00Z"}}}},{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/4","title":"Five
        houseplants that survive a dark office","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/4","provider":{"displayName":"Bellwhistle
        Daily"},"publishTime":"2026-03-09T15:00:00Z"}}}},{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/5","title":"Quillwhistle
        warns of delays as chip shortage hits flow sensors","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/5","provider":{"displayName":"Ledger
        Lantern"},"publishTime":"2026-03-08T08:00:00Z"}}}},{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/6","title":"Quillwhistle
        to present at an automation conference in April","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/6","provider":{"displayName":"The
        Ticker Tattler"},"publishTime":"2026-03-07T01:00:00Z"}}}},{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/7","title":"Analysts
        upgrade Quillwhistle on strong software growth","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/7","provider":{"displayName":"Marketmoth
        Wire"},"publishTime":"2026-03-05T18:00:00Z"}}}},{"node":{"asset":{"__typename":"Story","id":"https://news.example.com/quill/8","title":"Quillwhistle
        recalls a batch of faulty pressure gauges","contentAttributes":{"canonicalUrl":"https://news.example.com/quill/8","provider":{"displayName":"Bellwhistle
        Daily"},"publishTime":"2025-08-25T12:00:00Z"}}}}],"pageInfo":{"hasNextPage":false}}}}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
