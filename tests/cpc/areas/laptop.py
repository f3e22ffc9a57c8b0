OF_A_TOURNAMENT = {"phones": {"GET": "director"}}
OF_THE_SITE = {"robots": {"GET": "anyone"}, "console-worker": {"GET": "anyone"}}
