from cpc.boot import boot
from cpc.data import throw_away_data

with throw_away_data():
    boot()
    from benchmark.rows import main

    main()
