# A String is not a key.
# rules: gc.stat
# requires: GC.stat
begin
  GC.stat("count")
  puts "no error"
rescue => error
  p error.class
  puts error.message
end
