# A rescue around the at_exit call does not cover the handler.
# rules: handler.exception-ends-one
# requires: at_exit
begin
  at_exit { raise "failure" }
rescue RuntimeError
  puts "never"
end
puts "last line"
