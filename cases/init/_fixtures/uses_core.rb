p [Object, Kernel, Comparable, GC, ObjectSpace, Thread].map(&:class)
p $stdout.equal?(STDOUT), Thread.current == Thread.main
