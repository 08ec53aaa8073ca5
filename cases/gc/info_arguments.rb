# GC.latest_gc_info fills a Hash and rejects an unknown key.
# rules: gc.latest-info
# requires: GC.latest_gc_info
given = {}
p GC.latest_gc_info(given).equal?(given), given.key?(:gc_by)
begin
  GC.latest_gc_info(:nonsense)
  puts "no error"
rescue => error
  p error.class
  puts error.message
end
