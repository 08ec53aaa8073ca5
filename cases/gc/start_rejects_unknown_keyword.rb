# An unknown keyword is an error that names it.
# rules: gc.start-arguments
# requires: gc_start_options
begin
  GC.start(thorough: true)
  puts "no error"
rescue => error
  p error.class
  puts error.message
end
