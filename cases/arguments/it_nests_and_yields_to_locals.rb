# Each block has its own it, unless a variable has that name.
# rules: arguments.it
# editions: 3.4+
p([[1, 2]].map { it.map { it * 10 } })
it = :local
p([1].map { it })
