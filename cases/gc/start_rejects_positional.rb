# A positional argument is an error.
# rules: gc.start-arguments
begin
  GC.start(true)
  puts "no error"
rescue => error
  p error.class
end
