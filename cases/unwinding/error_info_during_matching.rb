# $! is already set while the rescue list is evaluated.
# rules: unwinding.error-info
# requires: error_global
begin
  raise IOError
rescue p($!.class)
  puts "matched"
end
