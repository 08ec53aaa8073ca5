# $! goes back to the outer error after an inner rescue, and then to nil.
# rules: unwinding.error-info
# requires: error_global
begin
  raise "outer"
rescue
  begin
    raise "inner"
  rescue
    puts $!.message
  end
  puts $!.message
end
p $!
