# A break in a lambda ends the lambda.
# rules: unwinding.break
p [-> { break :value; :never }.call, :after]
