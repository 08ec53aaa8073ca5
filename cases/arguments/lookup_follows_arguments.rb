# An argument can define the method that is being called.
# rules: arguments.evaluation-order
def target(_) = :old
p target(def target(_) = :new)
