# A program that reaches its last line leaves nothing on stderr.
# rules: termination.error-report exit.success
# stderr: \A\Z
puts "the end"
