# at_exit takes no positional argument, and a refused call registers nothing.
# rules: handler.at-exit
# requires: at_exit
begin
  at_exit(proc { puts "argument" }) { puts "block" }
rescue ArgumentError
  puts "refused"
end
