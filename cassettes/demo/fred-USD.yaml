interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://fred.stlouisfed.org/graph/fredgraph.csv?id=DGS10&cosd=2024-01-01
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA2XYQYqdNxBF4XnW4oRWlaQqzQNeQBYQHOJBJjEkJutPt+m2n76GHvTlQV3qcPSD
        9OWPfz//89+nr399+fv3Pz99/fzh14+/jaef4inmz0/j+e9D/hLrRw5ykid5kZt87jyeyPQP+gfz
        xyYXmf5BfzA/2C/YL+gP+oP5yX557RfwDngHPJ/zJhe5yefOg/kjyZNM/6B/MD+eyOwX9Af9wfxg
        v2C/m3fCM/Ez4ZnwTHgmPBM/E54Jz4RnwjPxM+GZ8Ex4JjwTPxOeCc+EZ8JzwnPi5+R7MOE94T3h
        OfFz8j2Y8J7wnvCc+Dn5Hkx4T3hPeE78nHwPJrwnvOc7nvf3YMF3wXfBd+HrwtcF3wXfBd+Frwtf
        F3wXfBd8F74ufF3wXfBd8F34uvB1wXe943t/bzc8N75ufN3w3vDe8Nz4uvF1w3vDe8Nz4+vG1w3v
        De8Nz42vG183vDe8C18LXwu+Bd+Cb+Fr4WvBt+Bb8C18LXwt+BZ8C76Fr4WvBd+Cb8G38LXwtfC1
        4d3wbng2vja+Nrwb3g3PxtfG14Z3w7vh2fja+Nrwbng3PBtfG18b3g3vA8+Dvwd/D7wPvA88D/4e
        /D3wPvA+8Dz4e/D3wPvA+8Dz4O/B3wPvA+9z8xxPt68vOchJnuQiN/ncedA/6B/Mv3x9yZtM/6A/
        mB/sF+wX9Af94Xz2k+/1fRjc1wb3scF97CVvcpH7zoP5l68vOcn0D/qH88+dL19fMv1BfzA/2C/Y
        L+i/eXP/eslJnuRF3mTm374GfLmfDe5ng/vXSy5yk+kP+oP5wX7PfH/8T3fQncx+cHV9f1uohxzk
        JG9ykZt87vyN9WNm/jdXH/Mi0z/oD+YH+wX7Bf1Bfzif/YL9kv68+gOer+4+5kXe5LrzzfPV3ccc
        ZPoH/cP5TT53DvqD/mB+sF+wX9B/8074JfwSfgm/hF/CL+GX8Ev4JfwSfgm/hF/CL+GX8Ev4JfwS
        fvmO3+3j5PxPzv+E94T3hOfk/E/O/4T3hPeE5+T8T87/hPeE94Tn5PxPzv+E94T3hOfk/E/O/4Lv
        gu/C14WvC74Lvgu+C18Xvi74Lvgu+C58Xfi64Lvgu+C78HXh64Lvgu+C74bnxteNrxveG94bnhtf
        N75ueG94b3hufN34uuG94b3hufF14+uG94b3hmfha8G34FvwLXwtfC34FnwLvoWvha8F34Jvwbfw
        tfC14FvwLfgWvha+1ju+9/e34d3wbHxtfG14N7wbno2vja8N74Z3w7PxtfG14d3wbng2vja+Nrwb
        3geeB38P/h54H3gfeB78Pfh74H3gfeB58Pfg74H3gfeB58Hfg78H3gfe5x3Py9+3t4THHOQkb3KR
        m3zuPOgfzL98fXtLeMz0D/qD+cF+wX5Bf9Afzme/YD/5Xt+Hwf3r7S3hMS/yJtedb57j9vXtLeEx
        0z/oH85v8rlz0B/0B/OD/YL9gv6bd+Br4Cv3scF9bHAfG4Gvga/cxwb3scF9bAS+Br5yHxvcxwb3
        sRH4GvjKfezHW8L6/pbw+Buzk90eXN2vbwnz9W1hv74l3HmRN7nITT53Hsx/dvXOk0z/oH8w/9nV
        O7Nf0B/0B/OD/YL9gv68+gOe39y98yQv8iafOw/6xiDTP+gfzB9FbjL9QX8wP9gv2C/ov3kn/BJ+
        Cb+EX8Iv4ZfwS/gl/PI7v/8BomwYyf8jAAA=
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
