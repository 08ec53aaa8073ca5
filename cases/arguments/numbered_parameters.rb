# _1 alone takes the whole argument, and with _2 it takes the first element.
# rules: arguments.procs-adapt
def run = yield([1, 2])
p run { _1 }
p run { [_1, _2] }
