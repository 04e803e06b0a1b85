interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/Archives/edgar/data/9550651/000955065125000032/quill-20250220.htm
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1bbW/bRhL+KwujQb8osl4txXAFuHFzCK5penGK4D6uyJW4Nclld0nJ+vf3zCyX
        oizLVc72JQYOyIspLndnnpl55hlGuUjKLJ1dzE28mV3EeiVcuUnVTyexdkUqN+e5ydXJ7ELfnidK
        xsrOLm7nNtXnkclLdVsKHf90shn0BqP3eVy50mqZXqvcGetO/NJYn6vbItWRLj+obK6siHWGFdrk
        P51U7vVSyuL8upSlwqflz5XTuXLuWi3p0l3eamz0V6XT9HzvBL/fxem9xwRDC2W1icOVK6Utr3DY
        jGx+3evjl9+gfa9erPJ4u7Q/eD1sloY74ToccroDzkGs/ih1qsvNcwG1u/2LRenaLMq1tOoyj6+V
        XelIPT1U95zxYvE6+Y6NG75Aehgej9XwSbF6UfTwzVB6ofTwzfA6hh6+lXGjP3JdqphjclQUnS23
        EfyHMksri0RHMt1J9NamL5bVf6msKdSTYeK3e7FoXDotnwwL2uylIjH87ivmmxHdd1kx3wyN765i
        /ldIVMhlhqFycdP7MiVdZdVMOzMa9Cfnf1xfhcfDrXBNz+OiNfmeYj6eXRSzdx8/fRD93ut/XpwW
        dP0vwmadaFemStSyqiPe51G3XnCZ55VMhVWFsaVYGCvKRImFdoBXbJS0Aq6pWFypyMdl2O8Imrkx
        ff9WZXAzErnMaCxX+vzKRBUF6R0//288/g6fuBNRA/BJLZqJgP5kH7Y7zdioZDB7j1iLflcEAXRx
        ig9h7cV89nFFaketL07ns/ucjJXTyxxOZjKvFjIqAZwTMo+FU2nqRIFLArMjVnpuZYkM47uL1Kyx
        hBECBrIUJdYL2sFYXW9RsT6lq3WicoJKAyAkYEFeC41Vc1PhUYMHddoVXxQfK0xlcbKJq6h0dLdI
        JdajeGEBhySTUQJXxRy+IKL+uDVSyrYOLRNrqmXCu5l1LpxM8SmCFile7w/vj3qoHpo35hVtHkIN
        8IKQbIH3EXtt55OQI7CaV94BjU/Z4hbgorQpqqyAH5HJeLGpXQh+lcakjSV0Zi31DxzI0chUGZBI
        lbxBaEtF0WAEPTZ0bymdyFW5NvZm54SgkHlR0MjNOYjGSiNZRGZQTQhxvhQuPDHfCFfNXWR1QY52
        eAtkNHuOZ3QObkhTFQcIWhj/Xoe5hfGlKDcFEVZ40MP3p8GlkGKh1iKp8thu9yMPJTwr1VpuhOFU
        80nzo+PQ1w53BXna2E3oS8p3BdhR1DImt9a6THxK19HAHlQtxm46dZ7Z3PERmdQo1FzmyKjIwq5Y
        bpyYK0QYOOIHyUAh3hKmwqGlXlE1yE23iWQqXSmUXiZcB+VapSvFVOI6rSxNZLoQZsG5zHzokxlE
        lEocbnJVl+EaJVQVYHKgg03wt22h/UnBDAtnaecrtVKp4Vq8k+EqX8Jvyiadi4+JNrz+F53HiVmh
        kglLdj5ltOeyRHZtRKoXyhuND336cZ5kFHzLWck7FuQzmLDQhXJc9YlJg6fDfk8UiCTqrgPe0DAW
        nUlTmiGICqeDCid8yqA3GvnzciNAfcuUkSBiQU1hBypRgFq1E+4tateAP3eqGg9F9efYsM0HuIwi
        UyHMMRduv/8qxMECv7xS5BGxs08uom4ribc4j7ZsZKu8bhhWKaY8HQLt40wpg9Si9oGCKqmRtEP3
        FsmqSk2l0LL8M2ehvVG+G+ktNYXS0JS9ywSRisIOqzpKa1V/RrCRnxUsR5I7X/0cT14YqxQPIcIl
        ZIb3s0BmR7rAQWFbPiyP0ipW4mcrnVvr6AZkCXu4yyGcn5EIZg2QlXhLOIHkeP/fVIlmtKAk+EAs
        hlC2PP/QtCZ83vIdeYNT0Gcp7FTXweNWzuLnDzJFVWp5h5Z80VO61PWquSO5RBeFiruCkHUIHgIq
        VMpiCsaWdReLuMItgQ93CfrKUdhov4UhdkKJX/JqkgSUMpQjBHkiQ6q/6Yx6PaGyIjUbpeokbfr5
        ZVd80u5GvOOe2m7qX6hvF8rXWetE8vaz1GuZN9JkzwMs8d211aLazby7k1yybPbO5I3yrNfsRYfs
        aIA5092kd7dEPPR/QTrpxYaWEB3CLKSgqRD0EnuHdjylFlMm4IXrBCJLLv2ploBbkeOIJkqEA554
        JcFeMeWDV2rWFKnJlyAdFHVRYJP6JPBoyc9yhnCLaGXalzsKIkM3KYwrCwKZ+2tgXH8sy5qimgNj
        sQBM5BpyKKrKNowfsAN6QFzz6d1WTllUSO3pBSmUgd99Zc2BkKPusVB4mNqHhb3EmHSu9JfUmvFD
        hkZSOBXXbDTo1AzCRyJiRNuOx0HkIJ1YuxV7viaJ5C2MVZTqvGY7T1YInCVt0UKKKCCVFsEp22yJ
        8so53zUVyxIPs3rwVOgoXd/0uEn+CMpGC1BtnN6XR3OtDzIqVqbO4FBrdZ2cjWzEg/eyEPebiJMB
        JsA33Ac5hk5KhlumBok8rJvXnt5sIXEJ7VqliKevhHprtCzjFPkMprcKrFNTHS6jVOrMV08sM8pN
        lI5sGhDkRsjLnabclOxSVlQUS0QFrcLoNMg+knYUO26ciiXI2pITQdpQdCJZOcLxzwpFbXyBBNTQ
        Wzy7Q2mhF7CsQcPH9rXNVUEO/DAZiwxDBA8DfuzhLmFgFWHKz3A0Ik79RY0umUCf1g7gx8yR3Lmb
        WPdpTCork+eQFCreCtogZINS8CRFeQFOQXb6rgh5IqMbtUtulzm8RFIgnHgY3SLFhti7xorrDoUM
        6xeeSeum6OPrUWzNGobT3jeHthgmHkPuUvXWqbxVCKnyDSJEnhQSKI6qhagQDC8pseTCa3c8TXRI
        +2TUfkC5oL214YK6A6FLmFYsWUwsNldiZUhIp6p7Rz74RY1xWUajSmmiG37QavhJFERlQGBiUKRq
        kc7Q2OgbPkVqqXL2knjdZCBE4neWK7WQ3ZiqBi+l0oDy5tTYGM43ZEFJ9bnbBAdd8Tu9tLEEcuiA
        qF/S9NzGeDBsN3xA6NTuvSAAdreedHEjB550KmruCkN45VwYcC+BPR5iHnmnSeKTqHobfOI1UNOo
        fF7ykWdTcvbh4fsL6Q6bI4C+MNrctvasXvPIVot4+ChRLNEtrSbdHWoMyZHRVnIn78LQEZLW5xyq
        27P8wpqsNa1DepEG8OnbnmrmVYwq8vVFMqv19Db5w9N1w2EpwOmHCFAnqUUuvX3xugqawqIj1H2F
        XK0cxAF5te0rcNs1pQEwWPCsaW+ryETG3VtcW9lWyxam0Qh56TsKZegvGDoy6oC78ahHW05uUA31
        1E3gu/2QQKN2vP8cEBKSNHX5OYXaRmYgUaAzHL/T8A05aBPuPWuYBh1DKUxpn9Ng6TFTt5FSse9j
        MXzkqPuZjhRqRJNiEHY5vRuEoAxi6VJEoAPPDqRWaIBKuPdrUk8YiLzztQ4immY9NaeJim7Yelii
        8mZKdwlMBHu1yWwb27lOa+dkvOJU4YmaO3FMkYvVQllPqD69KQrpDpUSSHw+jcX57ph6X2E1UeMl
        vGvrw0+NRIiInnDypDt+xf1q2OmNp92zpmk1KgLch+lJI/HiiocyGpVUW1nChENvU7YFwM3XmrVH
        vOlZu30gqJz9t0d2z/LGwNgSNCQLPU2HJa6eyzhJKCf2XjN1mGG1r6rFwqHXYJc1fFF2p4733qXh
        8MuGLovZ/S+GHrB5D1TpSxrtuuKXosB028vDAFEReexA1m5pPgtQxO9ztKh22Le3cOgSRqyRVf1p
        d/Rqa1H9oif2QrQ/6fbCzWFX7G2wdWnPE37po2/JgybKAYlA0kHzLCy/1Wl58auG2oxJ+9Pat7LQ
        JbIAyQ7Wi3Zo6a10iY+OafKfHfthfNbvDvcTmTZshghu5PXuTJtwDqmkieZoouDXu4m3vcDRCSUU
        cxNkK6LSPEyX1PD4pTC1mAJkecs8Akx+6E96dywZd8JroUXdf3jKC0M3LSSBGjr2bkeedludtvkX
        DG/uNb3T4msJtrySpfR9tpSY/vGXxe84UEDHc66pHB4FrLhDd/0r9O3F0F+c8sN+g/3ibB6o3+K/
        ozZKfvjX+OFLCPXJ97273//CDL/B4wX0LxqCXv5jq+HJrN+ZDCedYX8Q3vSH02aPNuOe7+08YMbZ
        GZnx5oAZbcTuTLOPh+vOd2YOGjkdTju9Se8ZkDrWgsnZoDMeTI8A6V4KfTxU931x5qC1o+mwMzg7
        ewa8vs6M/rgz6k2OAO2zAQU9HqTDprAq6JyNDkXwMZgcPnXQmY7GncF49BAEp4HXnpbe/LcCPLc+
        Ram2v7nwAJtMx73OaPocpHasBZPepNMfH7KgDZH/ksDjsam/u3CYPIYj0NdzlOPfnXw2RQqe9Y/A
        glTg45Hg7y0c5oMJcHjzHDT+N+eOUYSjY1D4Pw/d5aGtYtasxr+B3mpM8PPAr8Y9UnoNpm8644P5
        8DT2fI0GG5z1ocAeDM6jFNhxAB4rhfoQY9OzQ139idA72pg+KcPxM+uy4wD8Km3UHw4704Pa6IlQ
        /DqLeiNI3ENd6r9lyeOgO2zVGMJ70D8U4CfC6WEl/ebg8Tu8eer/O9Yp/9+s/wBaq78BojUAAA==
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
  version: ''
version: 1
