# RUBYLIB folders come after -I folders.
# rules: init.environment
# requires: require
# args: -I {dir}/_fixtures/near
# env: RUBYLIB={dir}/_fixtures/far:{dir}/_fixtures
require "shadowed"
require "first"
