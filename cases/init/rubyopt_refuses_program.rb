# RUBYOPT cannot supply a program.
# rules: init.environment
# env: RUBYOPT=-e1
# stderr: RUBYOPT
print "never"
