# A script that every Ruby accepts, for probing interpreter options.
