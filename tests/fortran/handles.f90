!> Closing twice, assigning and leaving scope: nothing leaks, and nothing is freed twice.
program handles
  use checks, only: check, check_failure, errmsg, stat
  use tensorwell, only: TW_INVALID_ARGUMENT, tw_client, tw_dataset, tw_reservation, tw_store_stats, tw_view
  implicit none
  type :: coupler
    type(tw_client) :: client
    integer :: step = 0
  end type coupler
  type(tw_client) :: observer

  call observer%connect()
  call assignment()
  call expect_nothing_left("assigned clients")
  call inside_other_types()
  call expect_nothing_left("clients inside other types")
  call left_open()
  call expect_nothing_left("handles that were left open")
  call observer%close()

contains

  subroutine assignment()
    type(tw_client) :: first, second

    call first%connect()
    call second%connect()
    second = first
    call first%close()
    call first%close()
    call first%delete("a", stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "closed")
    second = second
    call check(.not. second%exists("a"), "a copy outlives its original")
    call second%connect()
  end subroutine assignment

  subroutine inside_other_types()
    type(coupler) :: first, second
    type(tw_client), allocatable :: many(:)

    call first%client%connect()
    second = first
    allocate (many(3))
    many = first%client
    call first%client%close()
    call check(.not. second%client%exists("a"), "a component is shared by assignment")
    call check(.not. many(3)%exists("a"), "so are elements")
  end subroutine inside_other_types

  subroutine left_open()
    type(tw_client) :: client
    type(tw_view) :: view, copy
    type(tw_reservation) :: reservation
    type(tw_dataset) :: dataset
    integer, pointer :: viewed(:), room(:)

    call client%connect()
    call client%add_tensor("a", [1, 2, 3])
    call client%view_tensor("a", viewed, view)
    copy = view
    call view%close()
    call client%delete("a")
    call client%reserve_tensor("b", room, reservation, [5000])
    room = 0
    call client%new_dataset(dataset)
    call dataset%add_tensor("u", room)
    call client%close()
    call check(all(viewed == [1, 2, 3]), "a view outlives its client")
  end subroutine left_open

  subroutine expect_nothing_left(what)
    character(*), intent(in) :: what
    type(tw_store_stats) :: stats
    integer :: turn

    do turn = 1, 2000
      stats = observer%stats()
      ! The other connection is that of the test that runs this.
      if (stats%connections <= 2 .and. stats%used_bytes == 0) return
      if (observer%exists("never", wait=0.01)) exit
    end do
    call check(.false., what)
  end subroutine expect_nothing_left
end program handles
