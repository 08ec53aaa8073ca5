# A block inside a lambda returns from the lambda.
# rules: unwinding.return
def run = [-> { [1].each { return :lambda }; :never }.call, :method]
p run
