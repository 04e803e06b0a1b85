interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v8/finance/chart/MURKY?interval=1d&events=div,splits&range=2y
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1byY4byRH9lQHP7XZukYtuY0iwB4aEWVoHwRAMullq0eLSLpLStIX+93kZma+r
        ZgzBhjEnoXTICma9inyRsSVLzc+r2/fr8bx69nk1DqfLDtLfPq/2w3ldp87b/fDv42FYPVu9eH6z
        ulrd7c/Hd+9OA2B/sCEYc7U6Pez/cdwB8fL1j399A8zp/XE8v1rv61MvL+OHT+vzMH7zp+P5vNse
        7r757nB7DdTueLj7r6Dt4XQeL/vhcL55uFcWP7z+7qYucnsZx+Fw+4C51z89x8TwMww53A1d56s3
        P2Dy3WW3e/HbGz+9mMFvuoX97rf7Ydzerv/4avj09zfH8UPVsR1P55txvRmeg+PqmU0+liyx2j4O
        d5fdeny5Hj8M56qq3k4+eGf+4/b3UFzv5+vkrlb39dNftgdspKM1ugqs/x4cjpu6//fj8D+74axu
        1OVNVnbDYTOfeHwi9LvoVBuh8/54Ov8/Cvse/VYhNG7W5/Wfx/WhUt2eq4vtBvo+rnfbzY/VaScE
        aZuTOtj9EaPXMepoHzC4OkgdrKnjw7mC9+ufV2+xE1UPNAOEFSt3cNvfQzH8m4xPGeSqaF1wXfTZ
        hy4GhEAXRSIBMbjYxeSK6WLJuQOywYNdtNF2QHYhdb3Ze9/1ZimegJgKASkKAVkc9Rafu95iC6kX
        l0m9wCQCgqSut0igQbCG1EGX1EtJ0gAYo81dtKEbFEwwiYBQPAGgSEDEvy4m6QYFa2ynDrF06sHa
        LAS4ZLte66UbFLBlnrOxFM6mHKksJ0dlRboVwTlLvs6b7gCIxRIQEq1wEmmFy4584ctCQCndAcGb
        TCu8jbTCB0e+XmwgAHcJiLk7IHhNLBWD8aSOjSB1PE4HYGU6AM/RoBA9qYfkSD1kSweEXOiAUDIN
        EgR1B4h3pC7B0gEihg4QyTRIciB1RCepR2PpC8Q0fRFtoUExCKlH8aQeo6MvYrL0BUKdBiUjpI5o
        IPXkHH2RvKUv8AwNSjGSOtxK6gm5S0Bx9AVu0qDsIqlnL6Seg6cvkG70RY6WBuWcSD0XIfViAn1R
        rKcvirM0qIRE6gX1g4AY6IuSPH1RsusGYSZ36vBP7NTFOPEEeN99IQbFyHUxZiEgJUtAlkxACd0X
        Yo3vBolF3HeARXEjADFHgITuC7HRd4Pg6yIElEzq2PPuC3F4rut1LtAgF5jS2GimNBzBlBaXmNKC
        ykaDwJbUvWVKI6iZ0uI9Uxq7JDQIBZHUUaFJHUXVEVCY0lhJaBAyndRrRyMgMKUF1ZW+QLDTIEQB
        qUMTqWPb6QuxTGmByTQIMqlLZEpDZEoLSiN9gS2jQdEypRFaTGkUNqZ0rXH0RUTqdL0xMaUlZqY0
        FmNKQ2RKo4UkGoSnSL2WUgKEKQ2RKS0pZhqElkbq6Bakni1TusYmfZFdpkEIZFLPkSmNCsWUlpyZ
        0hALDSqWKS3FMaVRw5jSUgJTGmKhQSUxpeFKprSUwpSGSqY0qqDpBkXjmdLRBKZ0NMKUjtjS7osI
        tt2gaApTGs5mSqPUMKXhV6Y0OqHtBkUrTOloI1M6anPoYmZKoyjbbhAYsEuDLLt0dJ5dGuXZF2Jr
        SnYxsUtHl9mloyvs0giz0N0SPWpf14sgoRUeJZoABCgBMXS3oKX57paIIwitwAmUVqD90wp07O6W
        WA8zXS/aE6kH1D4CcCojAJPUixNR14siReqC2tcBKBB0C3KabhEkddcL/aQuqH0EoPZ1APxNt8Bb
        NAhmkHoEAwJAjIAai01MxpIv+g35JriTAOxf11CdyFlUuUyxcNcTqhyVlUjqqHwkiXghyYzjHgGo
        cl1vlkTqGWdWAlDlOgBKues4O3HXSz2rdTHwiB2L8IiNwma56yDGXS+JB2/M8IiNHeERO5naUbqI
        Kpcp8uCNwy+P2Mg2HrGTqSWmi/A29RYevHH25xE7Wc8jNmLeCQGocoEiD97IRh6x4SAesVGhXPdF
        ctZ2X9SApEGonaSOskTqDhFHAB7sel3mwTshxcgXbiucdezHsNfRiv417m39Zr3B99zzcTzV727/
        uhzrV1t88z/eD4f6JShfu3hVxzp4qaPohOiM+DqmUMeSr2y59nWwRceoE6GOQUcndTQVne30vD6u
        WksDJH1E9QWVfeIKGBWZ9SElFHVMbVrXd1bVqPKiCkxT7HQsT0Rd41wmuZG2MjPAzcYw4UNDUjsY
        zOjphMUa6TqJjrmOMepYdHQ6b+tYwjRGfSq0UZ8VRXq965ueVMfcvKKj1RW9mux1b53KVvfJ5Jlc
        lKBirMqheUExTvWXxk1X0UGUuNiJYPJUlnTXocxNi1tVZvqQurusqi36TAqzDVEzQyYS48TOt1Ej
        QHWbNK0jLQJ0z0OajGlRa1Vvaezs5AaZMSh5coNXvFWLg86E2aZLmLY+NjfYSVtzatuV5oy2B24K
        1CY6N/nC5cmUQGfC+sKVGERFFZhZsGQ7uajZ3++qehMn24qfLExtfiKc/aSswXOj0BaPk2PtLKqa
        Jb0euKcCMQ+57jw/hZ9p6iNt4D65MoVxU2xoOKbjU3F42gjGZ9vxMu1Yi6wy25kWd51uWydMwa5i
        UrtiCyeFxFaQ0q/LCuUWTnl2V/IsCMsUls0VuWmYKkSLslYn3Cyi+z40W/O0bNOYpjVa7Wwsi9Yx
        Y59qUS9deaq3QSFRZclT6Upa0qTNs8rypnsaTJjVZL0nOkZVlfTJqEvHeY1UvMzqpZ14NbqmcYyT
        3OpoL/BlKvPNOX7Wclqul1n7afvjJh+EaR9lVihbqVaxdBl98P327v3S75Z+t/S7pd8t/W7pd197
        v9sdPy3tbml3S7tb2t3S7pZ297W3u9vd8TQsDW9peEvDWxre0vCWhve1N7yPx91lrx2v/jVl/V+/
        5bpcl+tyXa7Ldbku1+X6e1zfPuKwtd78ky8YPs8/2OVtw/K2YXnbsLxtsMvbhuVtw1f7tuHx7ePV
        avg4HM76R8Sb7cftZjhs9MP088L6ab0/XupPXU2tfPX3ne13tB0BLdOvub4MJ0Lh/JnMl+FEKJw/
        RfgynAiF84/Avwwn4hH/cBIYxvE4rp4dLrvd4+MvLYW/jFQ9AAA=
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
