# Major collections age objects too.
# rules: gc.promotion
# requires: GC.stat
# timing: gc
4.times { GC.start }
before = GC.stat(:old_objects)
$kept = Array.new(500) { Object.new }
rounds = 0
until rounds == 5 || GC.stat(:old_objects) - before > 400
  GC.start
  rounds += 1
end
p rounds
