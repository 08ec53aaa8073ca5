# A frozen Hash cannot be filled.
# rules: gc.stat
# requires: GC.stat
begin
  GC.stat({}.freeze)
  puts "no error"
rescue => error
  p error.class
end
