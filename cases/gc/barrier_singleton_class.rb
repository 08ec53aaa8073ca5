# An old object keeps the singleton class that it gets later.
# rules: gc.write-barrier
# requires: gc_start_options
object = Object.new
4.times { GC.start }
object.extend(Module.new { define_method(:late) { :late } })
2.times { GC.start(full_mark: false) }
20.times { Module.new }
p object.late
