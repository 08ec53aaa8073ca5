DEFINED = :constant
def defined_here = :method
