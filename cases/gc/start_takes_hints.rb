# All three entry points take the three keywords.
# rules: gc.start
# requires: ObjectSpace.garbage_collect gc_start_options
p GC.start(full_mark: false, immediate_mark: true, immediate_sweep: false)
p ObjectSpace.garbage_collect(full_mark: true, immediate_mark: false, immediate_sweep: true)
p Object.new.extend(GC).garbage_collect(full_mark: false)
