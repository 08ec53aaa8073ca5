# An unknown key is an error that names it.
# rules: gc.stat
# requires: GC.stat
begin
  GC.stat(:nonsense)
  puts "no error"
rescue => error
  p error.class
  puts error.message
end
