# The StopIteration that ends a loop does not stay in $!.
# rules: unwinding.error-info
# requires: error_global
begin
  raise "outer"
rescue
  loop { raise StopIteration }
  puts $!.message
end
