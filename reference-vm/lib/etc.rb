# Users, groups and facts about the machine.
module Etc
  VERSION = "1.4.6".freeze
  Passwd = Struct.new(:name, :passwd, :uid, :gid, :gecos, :dir, :shell)
  Group = Struct.new(:name, :passwd, :gid, :mem)

  class << self
    def __user(key) = Passwd.new(*Process.__user(key) || raise(ArgumentError, "can't find user for #{key}"))
    def __group(key) = Group.new(*Process.__group(key) || raise(ArgumentError, "can't find group for #{key}"))

    def getpwnam(name) = __user(__string_argument(name))
    def getpwuid(id = Process.uid) = __user(__long_argument(id))
    def getgrnam(name) = __group(__string_argument(name))
    def getgrgid(id = Process.gid) = __group(__long_argument(id))
    def getlogin = ENV["USER"]
    def nprocessors = Process.__processors
    def uname = %i[sysname nodename release version machine].zip(Process.__uname).to_h
    def sysconfdir = "/etc".dup
    def systmpdir = "/tmp".dup

    %i[passwd group getpwent getgrent setpwent setgrent endpwent endgrent sysconf confstr].each do |name|
      define_method(name) { |*| raise NotImplementedError, "Etc.#{name} is not supported" }
    end
  end
end
