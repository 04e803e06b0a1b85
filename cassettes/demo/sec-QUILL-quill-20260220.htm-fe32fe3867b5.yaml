interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/Archives/edgar/data/9550651/000955065126000040/quill-20260220.htm
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1b72/bRhL9VxZGin5hZP2yLRuuADduDsE1TS9OUdzHFbmStia57C5pWf/9vZnd
        pSjb8imxc4mBA9omFJe7M29m3ryh1PNlXeTT85nJ1tPzTN8IV69z9dNBpl2Vy/VZaUp1MD3Xt2dL
        JTNlp+e3M5vrs9SUtbqthc5+OlgP+8Ojd2XWuNpqmV+p0hnrDvzSTJ+p2yrXqa7fq2KmrMh0gRXa
        lD8dNO71Qsrq7KqWtcKn9c+N06Vy7kot6NJd3Gps9Hej8/zs3gl+v/PDB4+JhlbKapPFK1dLW1/i
        sCnZ/Lo/wD9+g+69sFiV2WbpYPh61C6Nd+J1PORwC5ydWP1R61zX668F1Pb2LxalKzOvV9KqizK7
        UvZGp+r5oXrgjBeL18F3bNz4BdLDeH+sxs+K1Yuih2+G0gulh2+G1z708K2MO/qj1LXKOCZ7RdHZ
        ehPBfyizsLJa6lTmW4ne2fTFsvovjTWVejZM/HYvFo0Lp+WzYUGbvVQkxt99xXwzovsuK+abofHd
        Vcz/CokGucwwNC5re1+hpGusmmpnxsPBydkfV5fx8XgrXtPzuOhMvoeYj6fn1fTth4/vxaD/+p/n
        hxVd/4uwWS21q3MlgqxKxLsy7YUFF2XZyFxYVRlbi7mxol4qMdcO8Iq1klbANZWJS5X6uIwGiaCZ
        G9P3b00BN1NRyoLGcqXPLk3aUJDe8vP/xuNv8Yk7EAGAj2reTgT0X/Zhs9OUjVoOp+8QazHoiSiA
        zg/xIaw9n00/3JDaUavzw9n0IScz5fSihJOFLJu5TGsA54QsM+FUnjtR4ZLATMSNnllZI8P47jw3
        KyxhhICBrEWN9YJ2MFaHLRrWp3S1WqqSoNIACAlYkddCY9XMNHjU4EGd98Sfio8VprE42WRNWju6
        W+US61G8sIBDUsh0CVfFDL4gov64FVLKdg6tl9Y0iyXvZlalcDLHpwhaqni9P3ww7qN6aN6YNbR5
        DDXAi0KyA94H7LWZT2KOwGpeeQc0PmWDW4SL0qZqigp+pKbgxSa4EP2qjclbS+jMIPV3HMjRKFQd
        kciVvEZoa0XRYAQ9NnRvIZ0oVb0y9nrrhKiQeVHUyO05iMaNRrKIwqCaEOJyIVx8YrYWrpm51OqK
        HE14C2Q0e45ndAluyHOVRQg6GP8ewtzB+ELU64oIKz7o4fvL4FJIMVcrsWzKzG72Iw8lPKvVSq6F
        4VTzSfOj49AHh3uCPG3tJvQl5bsC7ChqmZFbK10vfUqHaGAPqhZj10nIM1s6PqKQGoVayhIZlVrY
        lcm1EzOFCANH/EUyUIi3hKlwaKFvqBrkutdGMpeuFkovllwH9UrlN4qpxCWdLF3KfC7MnHOZ+dAn
        M4golzjclCqU4Qol1FRgcqCDTfCn7aD9UcEMC2dp50t1o3LDtXgnw1W5gN+UTboUH5ba8PpfdJkt
        zQ0qmbBk53NGeyZrZNda5HquvNH40Kcf50lBwbeclbxjRT6DCStdKcdVvzR59HQ06IsKkUTdJeAN
        DWPRmTSlGYKocDqo8IRPGfbHY39eaQSob5EzEkQsqCnsQCUKUJtuwr1B7Rrw51ZV46E0fI4Nu3yA
        yzQ1DcKcceEOhj/EOFjgVzaKPCJ29slF1G0l8Rbn0YaNbFOGhmGVYsrTMdA+zpQySC1qHyiomhpJ
        N3RvkKyq1lQKHcs/cRbaa+W7kd5QUywNTdm7WCJSadzhJkRppcJnBBv52cByJLnz1c/x5IWZyvEQ
        IlxDZng/K2R2qiscFLflw8o0bzIlfrbSuZVOr0GWsIe7HML5CYlgVgBZiTeEE0iO9/9N1WhGc0qC
        98RiCGXH8/dta8LnHd+RNzgFfZbCTnUdPe7kLP7+XuaoSi3v0JIvekqXUK+aO5Jb6qpSWU8Qsg7B
        Q0CFyllMwdg6dLGUK9wS+HCXoG8chY32mxtiJ5T4Ba8mSUApQzlCkC9lTPXTZNzvC1VUuVkrFZK0
        7ecXPfFRu2vxlntqt6l/Aq3M546CtjAmA/9bU7R+4gAklpXaIZPo/NSAYULOdjpFrwPlZcM5qovK
        0FNA7QIBzr3NgU9Df4ks00KPxb8TBy4o+iBR2sBwJfhjY5kAnVfDgSigPojOt6pmrm9V9hpHEpHu
        qqDMoM5r0EhNYFcwgOxyEDHeemIiH0p8vOboWFWqFaK5SaY/SfNUynNUJ1pkzyepV7JsZd296GOJ
        Vyad9t4VQr2twpR1u3chr5XvGO1edMiWfppxqzjp36UXn7Z/Q3bq+ZqWUCuBWShf06BgauwdpcyE
        2nO9BKdeLSFQ5cKfapXPCZSxXIfoUJ63XnG7BCeHjiNyUy5A2CDEqsIm4ST0oJqf5eri9toF9o76
        KtCJkU11RSBz7sRu5Y9lSVg1M2As5oCJXEP9pU3dhfE9J5HNQi+6K4MoxpXUnpqRYAV6o2elGRBy
        1HnnCg9T67Wwl7oNnSv9Jcka/KVAE65C3iMnh0lgXz4SEaOW53iURuLTicGtzPc6kpfewkyluS5D
        p/BEj8DZUG0RKUr4XFoEp+52GlBTyVyhiWgWeJiVly8Czu7TPguMH6kMUCldnN7Ve/cpH2Swncyd
        waHW6pCcreTGgw8yOPfqlJOBKhFKPr1GY4kqhAy3TKsSeRga/z2t3kHiArq/yRFPXwlha7R7sBD5
        jC5pFRg7tAlcprnUha+eTBaUmygd2TZvSLWYl1uCpi3ZhWyoKBaICtqs0XmUzCSLKXYsOhTLt5Ul
        J6IspOiksnGE418Nitr4AomogdM8l0Gloo+yJIRYwvbB5qYiB16dHLUUKP3IyB3WwCrClJ/Zom2P
        LplAnwYH8NfCkVS8m1gP6XMqK1OWkGMq2wwDcQiIKsuTFOUFOAXZ6RUFpJ1Mr++0iwuibyQFwomH
        0WlzbIi9A1ZcdyhkWD/3TBoEhY+vR7EzpxlOe99Yu4ME8Rhyl6o3pPKmN1AXYJRC5EldguKoWogK
        wfCSEkvO/dyDp4kOaZ/Cdwh8Bv+5oO5A6JZMK9yMiMVmStwYGkJy1bsjvfyi1riioDGvNuk1P2jR
        gpmCqAwITAzZVC3SGRq5vViiSC3QpshL4nVTgBCJ31nqhSFgbZoAXk6lgamFU2NtON+QBTXV57aA
        GPbE7/TCyxLIUT2gfmke4jbGQ3VXLOXUvLfvRVGxvfVJDzdK4EmnouYutUMcXHw5cAHs8RDzyFtN
        4xEJ0jfRJ16DSQSVz0s+8FxPzj7+4uJP0my2RAA3eiZy28qzeuCRjY7z8FGiWKJbWk0zS6wxJEdB
        W8mtvIsDW0xan3Oobs/yrLY2bzogW0kD+PTtToSzJkMV+foiidp5epP88enQcFgKcPohAtRJwoBA
        b668JoWmsOgIoa+Qq42DOCCvNn0Fbru2NAAGC54V7W0Vmci4e4uDld1Jw8I0Gr8vfEehDP0FA1tB
        HXA7HuG1ACc3qIZ66jry3f2QQN8n3n8OCIlw0pJ+xqO2URhIFOgMx++DfEOO2oR7zwqmQcdQClPa
        lzSUe8zUbapU5vtYBh856l6pkiRMacqOwq6k96rDcSuWLkQKOvDsQGqFhs8l935N6gnDpHc+6CCi
        adZTM5pG6YYNgyaVN1O6W8JEsFeXzDaxnek8OCezG04VfhvBnTijyGVqrqwnVJ/eFIV8i0oJJD6f
        XimU2yP+Q4XVRo2X8K6dDz+2EiEq+NMeBAT1q1EyGvd7/bu6PSHuw+SpkXhZwwMtjZmqqyxhwq43
        UZsC4OZrzcoj3vas7T4QVc79N2/2nuWtgZklaEgWepqOS1yYaTlJKCfuvaJLmGG1rypMWug12GUF
        X5TdquN77yFpcmrpspo+/FLtEZvvgSp9SaNdN/xCGZhuenkcIBoijy3Iui3NZwGK+F2JFtUN++YW
        Dl3AiBWyanDaO/5hY1F4SZZ5ITqY9Mbx5rgn7m2wcemeJzxD6lvyoI1yRCKSdNQ8c8tvxDpe/Kqh
        NjPS/rT2jax0jSxAsoP10i1aeiPd0kfHtPnPjr06Ho979wZQ3yHaIYIbedidaRPOIZU00RxNFPxq
        fOltr3D0khKKuQmyFVFpH6ZLanj8Qp1aTAWyvGUeASavBpO7JXWcxFdq89B/eMqLLyxoIQnU2LG3
        O/Kk1+m07bc/3twreh/I1xJseSlr6ftsLTG+4w+Lf7NIAYnnXNM4PApYcYfu+q8fNhdjf3HID/sN
        7hdn+0D4BuQttVHyw38FEn/AEU5+6HuP+z824refvIC+DRL0xQm2Gh1MB8lkdJJ0viWJp02fbMYD
        v3l6xIwTmDEaDHeY0UXszjT7dLju/N5op5Gno6NkuNPEpyC1rwWT0STpn/T3AOlBCn06VA/96Gin
        tUfHJ8mkf/IV8PosM8aTUTI8Pt4DtE8GFPR0kHabwqog6Y/HXwGTx07tH02S4/HkMQgOI689L735
        X1R4bn2OUu3+6mOnw8OkDzYZD3fF/EmlupcFoNWjfjKe7MNn/gcWT8cm/O5jN3n0B8nxYPAVMPlv
        J5+MxqCtfSqQVODTkeDffOymJeDQ/yq09Pi54xOgcLoPef+fh+7y0EYxa1bj30BvtSb4eeBX454o
        vUbDQTLsfzFH7WXP52iw4eQ0ORrv4oenK7D9ANxXCg2OR8lksquangm9vY2BLpsc76KU59Jl+wH4
        WdpocIIuNfpi8b8fip9n0Wj0iGj8UpbcD7rdVh0fHSVHwy/unfvh9JiSHmLy2BWmLd489P8r2yH/
        f23/AcERvBveNgAA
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
