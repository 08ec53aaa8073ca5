# A collection in a rescue clause leaves $! alone.
# rules: gc.start
# requires: error_global
begin
  raise "cur" + "rent"
rescue
  GC.start
  puts $!.message
end
