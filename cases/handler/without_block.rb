# at_exit without a block raises ArgumentError.
# rules: handler.at-exit
# requires: at_exit
begin
  at_exit
rescue ArgumentError => error
  puts error.message
end
