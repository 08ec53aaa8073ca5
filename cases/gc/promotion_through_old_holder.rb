# Being held by an old object does not hasten promotion.
# rules: gc.promotion
# requires: GC.stat gc_start_options
# timing: gc
list = []
4.times { GC.start }
before = GC.stat(:old_objects)
500.times { list << Object.new }
3.times do
  GC.start(full_mark: false)
  p GC.stat(:old_objects) - before > 400
end
