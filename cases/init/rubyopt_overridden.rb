# The command line's warning level beats that of RUBYOPT.
# rules: init.environment
# args: -W0
# env: RUBYOPT=-w
p $VERBOSE.nil?
