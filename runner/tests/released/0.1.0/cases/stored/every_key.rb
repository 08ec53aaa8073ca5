# frozen_string_literal: true
# Every key of a header reaches the program.
# Note: a line of prose is not a key.
# rules: exit.handler-status handler.runs-at-end
# requires: at_exit Thread Kernel#binding
# editions: 3.3+ classic
# args: -W0
# argv: one 'two words'
# env: WORD=café
# stdin: "typed\n"
# signal: TERM after ready
# stderr: ^leaving$
# timing: gc
# generator: none.py

# note: nor is a comment after the header.
$stdout.sync = true
at_exit { $stderr.puts "leaving"; print "50%\r\xFF " }
puts ARGV, ENV["WORD"], STDIN.read, "", "ready"
sleep
