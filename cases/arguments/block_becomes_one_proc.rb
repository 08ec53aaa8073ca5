# Once a block parameter has been read, that Proc is the one passed on.
# rules: arguments.block-argument
def inner(&block) = block
def outer(&block) = [block.equal?(block), block.equal?(inner(&block))]
p(outer {})
