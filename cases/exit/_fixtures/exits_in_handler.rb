at_exit { exit 7 }
