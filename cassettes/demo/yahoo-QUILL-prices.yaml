interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v8/finance/chart/QUILL?interval=1d&events=div,splits&range=2y
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1bXY8bxxH8KwafGWbno3tm9BZAQmLAEazo/CAYQsAcV3eM+XEheZIvwv13V/dO
        +Q4OBBiB37R6aA5na3urp7p7htTx8+L6dn26LF58XpzG8/0Oox8/L/bjZW1Tl+1+/O/xMC5eLF69
        vFosFzf7y/HDh/MI2J9CzsOwXJwf9v867oB488O3330HzPn2eLq8Xu/trjf3293u0+32fNmN37wd
        D+fj6bz85tvD9QrA3fFw83tw28P5crrfj4fL1cOdc8Gjrt7hyvX96TQerh8w98Pbl5gYf0Y4h5ux
        u3397g0mP9zvdq9+e+Htq2fwqx5nv/qX/XjaXq///Hr89M93x9NP5mN7Ol+uTuvN+HJ9ASaUpK2K
        2gqcxpv73fr09/Xpp/FiruxySTnF4X8ufw/HuF5kFfNycWfv/rY9YDkjo/GnbA8334PDcWMq3J3G
        3y3GxcX0xw/V2Y2HzfOJx18J/SE+PUb4vDueL/+Pw75Gv3UIj5v1Zf3X0/pgVLcXkzhs4O/jerfd
        /MNEOyNVpzkxE/ZH2ORW3YYHmGhGzITB7MPFwPv1z4v3WAnzA88A4YnGHdz2d3AMfcuQSgU5G4aY
        Yx+mmnIfZqRAH4ooAZqj9mGJbejDVmsH1AE39mHQ0AE15tL91pRS91ulJQK0NAKKCgFVIv22VLvf
        Fhqpt1hJvSEkArKU7rdJZkCIhtRBl9RbKzIBYDXUPgy5B5SHPBQCcksEgCIBin99WKQHlMMQOnUM
        W6eeQ6hCQCyh+w1JekAZS5Y4q61xtlSls1oinTXpUeQYA/nGNHQBMGyBgFwYRRRlFLFG8oWWjYDW
        ugA5DZVRpKCMIuVIvklCJgBXCdDaBcjJC8uHeUikjoUgddxOAfBkCoD7GFDWROq5RFLPNVCAXBsF
        yK0yIEFSd4CkSOqSAwUQGSiASGVAUjOpIztJXYdALZDT1EJDY0CahdRVEqmrRmqhJVALpDoDKoOQ
        OrKB1EuM1KKkQC1wDwMqqqQOWUm9oHYJaJFa4CIDqlFJvSYh9ZoTtUC5UYuqgQHVWki9NiH1NmRq
        0UKiFi0GBtRyIfWG/kGAZmrRSqIWrcYeEGZqpw59tFOXIUoiIKWuhQxoRrEPtQoBpQQCqlQCWu5a
        SBhSD0gC8r4DApobAcg5AiR3LSRo6gFB6yYEtErqWPOuhUTc1/3GmBlQzCxpLDRLGkKwpCUWlrSg
        szEgsCX1FFjSSGqWtKTEksYqCQNCQyR1dGhSR1ONBDSWNJ4kDAiVTuq2oxGQWdKC7kotkOwMCFlA
        6vBE6lh2aiGBJS0ImQFhTOqiLGkMWdKC1kgtsGQMSANLGqnFkkZjY0lbj6MWitLpfrWwpEUrSxoP
        Y0ljyJLGFlIYEO4idWulBAhLGkOWtBStDAhbGqljtyD1GljSlpvUosbKgJDIpF6VJY0OxZKWWlnS
        GDYG1AJLWlpkSaOHsaSlZZY0ho0BtcKShpQsaWmNJQ2XLGl0waEHpENiSeuQWdI6CEtasaRdCwXb
        HpAOjSUNsVnSaDUsaejKksZOGHpAGoQlrUFZ0uqbQx9WljSacugBgQF3aZDlLq0xcZdGe06NWCvJ
        PizcpTVW7tIaG3dppFnusmhC7+t+kSSMIqFFE4AEJUBzlwVbWuqyKI4gjAInUEaB7Z9RYMfusqgd
        ZrpfbE+kntH7CMCpjABM0i9ORN0vmhSpC3pfB6BBUBbUNGURFHX3C/+kLuh9BKD3dQD0pixQiwEh
        DFJXMCAAxAiwXJyGZQjki/2GfAvkJADr1z2YiJxFl6scNq56QZejs6akjs5HksgXkqw47hGALtf9
        VimkXnFmJQBdrgPglKuOsxNXvdlZrQ8zj9jahEdsNLbAVQcxrnorPHhjhkdsrAiP2GWwHaUP0eUq
        hzx44/DLIzaqjUfsMliL6UOoTb+NB2+c/XnELiHxiI2cj0IAulzmkAdvVCOP2BCIR2x0qNi1KDGE
        roUlJANC7yR1tCVSj8g4AnBj9xsrD94FJUa+kK1xNnI/RryRUfSPce/tk/UGn3Mv+LBtn93+c3+0
        j7b4/H+8Gw8YqKxKWMIGt0Naal41MxLd+oRgRldSzYay1LJSMZth66oUsw0O2ipkG4dqV1uycW5m
        tSzLsIpmMAGranDJNk5qdhC3PlMBD6uQ/CZHtuz4ZLa4y8EfOziR6qSSIwcnkiefjuykolO2GDRZ
        sFUstqHaOE0O3IoDo8dWozkzx4ghuJvmcbqv5kAfui3ZvVTDxcQ1yw5Mq1jMZl/R5Lb4s9WR2Vc3
        O78azEZnGX3eOKktjvF2m9x6CMGlag4PatZWCDaazT4zCetA9Ttz8WcX89s8nKLO3oMqLlVfSl95
        XwiEg+lJNQQCjRrWOVr22NivBl95UZsZXOvBZ6LjNTre9VWfQYAlmbKwxW0N9BxWUjoRyxm3xZ8+
        pVt1YbIve3b6zfO4eeQD41RPBPGkm/StHm31mbpySdMkeH1K75roV1w2sahsjduTbEE8oSbHnj7V
        BRtcwpCfaitORTSlmKdSmtZLLE6kgkVbbXWQ67CoRdjk64USs3klJqyqc67Tvb5e0fFT/YjXUnPr
        RVT9Uc2XHfkDm92WRmDwZY9ehnigmBCDY5rngrpMJmjsjqtL73Cd9Jy06ilipdhYN811qCxdv9r7
        hhftlDSW682SwAp+cjYVvEuj3k+KY7LPB1cSwdrYPdep4CdtY7e/po7TnlbL308JGz2E/GzRp+Qt
        HmsOFrergNwq2fM+2+NgbVmzL4TnBqy5QeWZSQ5Rtyn4tDsARwP6THI4OgPmxZ9kjlMf14mNF4VL
        IU4SCWxSROoNZn4xeslJb68mSH6aT15sU5Z5wKk9y5qpNl1im/F8L+rP8HZUitfmZKs1/tJWMS6r
        r2SzJo1pcWCzoeWwd0gbJ4eIzZjQxeqieFHiSfZU31Ywj42meNrAohnbeFkHX4Fma4WxUWq+ntUh
        xcui+E3FG5F2l+bMOzAe0lycmLEj3m5vbuedb9755p1v3vnmnW/e+b6enW93/DRvfPPGN29888Y3
        b3zzxvf1bHzXu+N5nLe+eeubt75565u3vnnr+3q2vo/H3b39ueqPwf7q0v53cH6dX+fX+XV+nV/n
        1/l1fv0jXt8/4rC13vybXzV8fv5m/t5h/t5h/t5h/t5h/t5h/t7hq/je4fH943IxfhwPF/+z4832
        43YzHjb+5ukHifZuvT/e249jfQeyX4ROv7ztCHh5+v3Xl+FEOJw/rPkynAiH88cLX4YT4XD+2fiX
        4UQ84h/OBOPpdDwtXhzud7vHx18ASbQipYw9AAA=
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
