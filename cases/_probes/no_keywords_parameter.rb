# The **nil parameter, which refuses keywords.
def take(**nil); end
