# GC.start takes the keywords that choose the kind of collection.
GC.start(full_mark: false, immediate_sweep: false)
