# A frozen exception gives 1 like any other.
# rules: exit.failure
# requires: at_exit
at_exit { p $!.frozen? }
raise RuntimeError.new("failure").freeze
