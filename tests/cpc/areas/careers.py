OF_A_TOURNAMENT = {}
OF_THE_SITE = {"coaches": {"GET": "anyone"}}
