# A Proc passed through two methods is the same object, and still a lambda.
# rules: arguments.block-argument
def inner(&block) = block
def outer(&block) = inner(&block)
original = -> {}
p outer(&original).equal?(original), outer(&original).lambda?, outer(&nil)
