OF_A_TOURNAMENT = {"pass": {"GET": "pass holder"}}
OF_THE_SITE = {"open-pass": {"GET": "whoever has its secret"}}
