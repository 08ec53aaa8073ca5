at_exit { p $!.class }
