# An exception outside StandardError gives status 1.
# rules: exit.failure
class Severe < Exception; end
raise Severe
