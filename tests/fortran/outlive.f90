!> Adds until the server is killed.
program outlive
  use checks, only: check, stat
  use tensorwell, only: TW_OK, TW_OUTCOME_UNKNOWN, TW_UNAVAILABLE, tw_client
  implicit none
  type(tw_client) :: client
  integer, allocatable :: field(:,:)

  allocate (field(4000, 2000), source=1)
  call client%connect(stat=stat)
  do while (stat == TW_OK)
    call client%add_tensor("a", field, stat=stat)
  end do
  call check(stat == TW_UNAVAILABLE .or. stat == TW_OUTCOME_UNKNOWN, "the error is that the server has gone")
end program outlive
