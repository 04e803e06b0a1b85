interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v8/finance/chart/FERRY?interval=1d&events=div,splits&range=2y
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1bXW9buRH9Kws9uyq/ZkjmrWiybYE22M1mH4IgKFTrxlEjS+61nKw38H/v4ZAn
        MlIEWBT7lpsHiqbOHZ6ZMzOkFevT6vLdZj6tnnxazdPt3R6z159W19Np05ZOu+vp1+NhWj1ZPXv6
        cnWxuro+Hd++vZ0A+4NPybmL1e399b+OeyC+f/bixStgbt8d59PzzXV76vtpnu8/7i7ff/f33WG6
        /e7Px/nmOG9Ou+MByP3xcPWbgLvD7Wm+u54Op5f3N8bmx5//9rJtdnk3z9Ph8h5rP//0FAvTL3Do
        cDUNu89f/YjFt3f7/bMv3/jp2SP4y+HpePdP19O8u9z88fn08Z+vjvP7ZmM3355ezpvt9HRzAsbn
        qLWIthjM09XdfjP/YzO/n07NVHs7xxSD+5+3f4BhvB/dWsvF6qb99NfdAQEN9MZ22R2ufgCH47bp
        cDNPv1mOk8lp27ti7KbD9vHCw2dCv4tN8xE2b463p//H4IjRlwZhcbs5bf4ybw6N6u7UJPZb2Puw
        2e+2L5pot0jWviZt8NdHjNFGtdHfYwhtkDZ418b7UwNfb35ZvUEkmh1YBgg7Nu7gdn0Dw9A3u5gL
        yLWpDymMaSwxjWlCCoypiBKgKeiY5lDdmNZSBqA4PDimXv0AlJDysFtijMNukRoJ0FwJyCoEFAm0
        W2MZdquvpF5DIfUKlwhIkofdKokOwRtSB11SrzVLB2BUX8bUp+FQcsllAlKNBIAiAYp/Y5plOJS8
        84M6pnVQT94XISBkP+z6KMOhhJBFrmqtXM1FaazkQGNVhhcpBE++IbohAKbVE5AyvQii9CKUQL7Q
        shJQ6xAgRVfoRfRKL2IK5BvFJwLwLgFahgApWmHZNLlI6ggEqeNxCoCdKQCeo0NJI6mnHEg9FU8B
        UqkUINVChwRJPQASA6lL8hRAxFEAkUKHpCRSR3aSujpPLZDT1EJ9pUOahNRVIqmrBmqh2VMLpDod
        yk5IHdlA6jkEapGjpxZ4hg5lVVKHrKSeUbsE1EAt8CYdKkFJvUQh9ZIitUC5UYuing6Vkkm9VCH1
        6hK1qD5Sixo8Haopk3pF/yBAE7WoOVKLWsJwCCtlUIc+OqiLCxIJiHFoIQ7NKIypFiEgZ09AkUJA
        TUML8S4Oh8Qj7wfAo7kRgJwjQNLQQrzG4RC0rkJALaSOmA8tJOC5YTeERIdCYkkj0CxpCMGSlpBZ
        0oLORofAltSjZ0kjqVnSEiNLGlESOoSGSOro0KSOphoIqCxp7CR0CJVO6u1EIyCxpAXdlVog2ekQ
        soDUYYnUEXZqIZ4lLXCZDmFO6qIsaUxZ0oLWSC0QMjqkniWN1GJJo7GxpFuPoxaK0hl2NbOkRQtL
        GpuxpDFlSeMIyXQIT5F6a6UECEsaU5a0ZC10CEcaqeO0IPXiWdItN6lFCYUOIZFJvShLGh2KJS2l
        sKQxrXSoepa01MCSRg9jSUtNLGlMKx2qmSUNKVnSUitLGiZZ0uiCbjikLrKk1SWWtDphSStCOrRQ
        sB0OqassaYjNkkarYUlDV5Y0TkI/HFIvLGn1ypJWOxzGtLCk0ZT9cAgMeEqDLE9pDZGnNNpzrMS2
        khzTzFNaQ+EpraHylEaapSGLRvS+YRdJQi8iWjQBSFACNA1ZcKTFIYviCkIvcAOlFzj+6QVO7CGL
        tsvMsIvjidQTeh8BuJURgEXaxY1o2EWTInVB7xsANAjKgpqmLIKiHnZhn9QFvY8A9L4BgN6UBWrR
        IbhB6goGBIAYAS0X+zQ7T744b8g3Q04CEL9hoYnIVXS5wmll1DO6HI1VJXV0PpJEvpBkwXWPAHS5
        YbdIJvWCOysB6HIDAKOMOu5OjHptd7UxTbxiaxVesdHYPKMOYox6zbx4Y4VXbESEV+zs2okypuhy
        hVNevHH55RUb1cYrdnatxYwp1Kbdyos37v68YmcfecVGzgchAF0uccqLN6qRV2wIxCs2OlQYWuTg
        /dCiJSQdQu8kdbQlUg/IOALw4LAbCi/eGSVGvpCtcjXwPIa/gV6MX+PetN+st/g993Scb9vvbv+5
        O7ZfbV9/Wh1vpgMmMawlX2DMtY0uXES/Vpt7GyW2sdi8rcd1akP1bVTA0zrY2B6Na9E2+tjGUGy0
        ddeej2J75LEQ18Xey4ZOtpGUNiZbcQavtu7jmV7WNg8GtFVtq5ULfp1sAb99Yyw2D7beDPq11EcG
        +2gr0bbuxnsExAh4Odv05TzGatZsbg9F26QqPYAxi4AYy2wR87ZJsJB7b1uZTy2eMGNjEa6AmpnP
        tlXoFPq2kXi6UkycYME13sU20U5HLKC2kvom5qHxa66loVkxlo1BWmu0dbNYTHU1daPtF8wTNZNd
        R2dbZdsqCjXt/kPlnh+2ko1rzpY9Nortknq8hPt2VngXrGRtQ7axqaqmKsbYxgaXAVRpo0sckxFP
        9mxa20JnUGubN38Il27MtjNgMAKuO2IPaScZzq71pK3M/GDRCkaDBdQV7wXQyyh2w91kj4rBLY2z
        GQj2aNRHNannvMyZWQs1gXTrYvPUiyIxAXuKBXOWBHN4lCFlpExam/i1nKXIPUBW4LWHqcfGxMnp
        vN4SO1n593VG3itF7kmUzEIy+8m4JvOBQTAHi5wp9EeDEdZ0jp/r9V7Pke7p3btGR/ZwRauS1Of2
        VMxWYeVcPf3dnoUxn7tPD3XP8toFsh1T+PLZngO9mHuJWhn3+lPWWTSu0So3WgKHXq2xqxnZubjS
        24B8LjO2Dfe5N7Et9k09Wxz6xedC9yaGt2h5SxxvtUl87ynJMGpjT6WW2M6SyJk1Z02vJ5qzWDrz
        gevBRrVktDeTjS1wzsLtTRK/NlvVGBj30nFCGs7aaO+6Heis5p2VkLM8Y0PsYobuppn0HR/pmlsb
        Xy04D9/trt4t595y7i3n3nLuLefecu59K+fe/vhxOfaWY2859pZjbzn2lmPvWzn2LvfH22k5+JaD
        bzn4loNvOfiWg+9bOfg+HPd37c9UX/v215btfwWX1+V1eV1el9fldXldXpfX3+P1zQMuW5vtv/lB
        w6fHPyyfOiyfOiyfOiyfOiyfOiyfOnwDnzo8vHm4WE0fpsPJ/th4u/uw206Hrf1w/hpi+2lzfbxr
        X4l1LbPb90D7920HAlbO3/r6OpwIg/PrNF+HE2FwfmXh63AiDM4/Fv86nIgH/MONYJrn47x6crjb
        7x8e/gsLmsH7hD0AAA==
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
